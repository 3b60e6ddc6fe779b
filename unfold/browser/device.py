"""What kind of browser this is."""

import js

from unfold.app.model import Device


def device() -> Device:
    return Device(decimal_comma="," in js.Intl.NumberFormat.new().format(1.5))
