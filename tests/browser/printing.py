"""What the browser prints."""

import re

POINTS = {"a4": (595, 842), "letter": (612, 792)}


def printed(page, **options):
    """The width and height of each page that the browser prints."""
    document = page.pdf(prefer_css_page_size=True, **options)
    boxes = re.findall(rb"/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]", document)
    return [(round(float(width)), round(float(height))) for width, height in boxes]
