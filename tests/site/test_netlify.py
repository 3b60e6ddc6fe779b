"""netlify.toml, as Netlify's own parser reads it."""

import json
import os
import shutil
import subprocess
import sys
from fnmatch import fnmatchcase

from tests.support import ROOT
from unfold.site.server import headers_for

RESOLVE = """
import { resolveConfig } from "@netlify/config";
const options = { repositoryRoot: process.argv[1], offline: true, buffer: true };
const { config } = await resolveConfig(options);
console.log(JSON.stringify(config));
"""
SITE = "https://unfold.example https://preview.unfold.example"


def resolved(folder):
    command = ["node", "--input-type=module", "--eval", RESOLVE, folder]
    return json.loads(subprocess.check_output(command, cwd=ROOT))


def test_the_build_command_publishes_a_site_with_the_headers_that_serve_sends(tmp_path):
    shutil.copy(ROOT / "netlify.toml", tmp_path)
    build = resolved(tmp_path)["build"]
    addresses = dict(zip(("URL", "DEPLOY_PRIME_URL"), SITE.split(), strict=True))
    path = f"{sys.prefix}/bin:{os.environ['PATH']}"
    environment = os.environ | addresses | {"PYTHONPATH": str(ROOT), "PATH": path}
    subprocess.run(["bash", "-c", build["command"]], cwd=tmp_path, env=environment, check=True)

    published, rules = tmp_path / build["publish"], resolved(tmp_path)["headers"]
    assert '"https://unfold.example/preview.png"' in (published / "index.html").read_text()
    licences = (published / "licences.txt").read_text()
    for name in ("Pyodide", "Python", "@pyscript/core", "idiomorph"):
        assert f"==== {name} ====" in licences
    for file in filter(os.path.isfile, published.rglob("*")):
        address = f"/{file.relative_to(published)}"
        sent = [
            h for rule in rules if fnmatchcase(address, rule["for"]) for h in rule["values"].items()
        ]
        # Netlify would join two values of one header, not choose between them.
        assert len(dict(sent)) == len(sent)
        assert dict(sent) == headers_for(address, SITE)
        assert ("immutable" in dict(sent).get("Cache-Control", "")) == address.startswith(
            "/assets/"
        )

    policy = headers_for("/", SITE)["Content-Security-Policy"]
    assert f"script-src 'self' 'wasm-unsafe-eval' {SITE};" in policy
    assert not any(
        word in policy for word in ("'unsafe-eval'", "'unsafe-inline'", "frame-ancestors")
    )
