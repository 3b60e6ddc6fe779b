"""netlify.toml and _headers, as Netlify's own parser reads them."""

import json
import os
import shutil
import subprocess
import sys
from fnmatch import fnmatchcase

import pytest

from tests.support import ROOT
from unfold.site.headers import headers_for

RESOLVE = """
import { resolveConfig } from "@netlify/config";
const [, repositoryRoot, context] = process.argv;
const options = { repositoryRoot, context, offline: true, buffer: true };
const { config } = await resolveConfig(options);
console.log(JSON.stringify(config));
"""
ADDRESSES = {
    "URL": "https://unfold.example",
    "DEPLOY_PRIME_URL": "https://deploy-preview-1--unfold.example",
}


def resolved(folder, context="production"):
    command = ["node", "--input-type=module", "--eval", RESOLVE, folder, context]
    return json.loads(subprocess.check_output(command, cwd=ROOT))


def test_the_build_command_publishes_a_site_with_the_headers_that_serve_sends(tmp_path):
    shutil.copy(ROOT / "netlify.toml", tmp_path)
    config = resolved(tmp_path)
    assert not config.get("headers")
    build = config["build"]
    path = f"{sys.prefix}/bin:{os.environ['PATH']}"
    environment = os.environ | ADDRESSES | {"PYTHONPATH": str(ROOT), "PATH": path}
    command = f"{build['command']} --days 0"
    subprocess.run(["bash", "-c", command], cwd=tmp_path, env=environment, check=True)

    published, rules = tmp_path / build["publish"], resolved(tmp_path)["headers"]
    assert '"https://unfold.example/preview.png"' in (published / "index.html").read_text()
    licences = (published / "licences.txt").read_text()
    for name in ("Pyodide", "Python", "@pyscript/core", "idiomorph"):
        assert f"==== {name} ====" in licences
    assert "_headers" not in (published / "worker.js").read_text()
    written = (published / "_headers").read_text()
    for file in filter(os.path.isfile, published.rglob("*")):
        address = f"/{file.relative_to(published)}"
        sent = [
            h for rule in rules if fnmatchcase(address, rule["for"]) for h in rule["values"].items()
        ]
        # A host may join two values of one header, not choose between them.
        assert len(dict(sent)) == len(sent)
        assert dict(sent) == headers_for(address, written)
        assert ("immutable" in dict(sent).get("Cache-Control", "")) == address.startswith(
            "/assets/"
        )

    policy = headers_for("/", written)["Content-Security-Policy"]
    assert f"script-src 'self' 'wasm-unsafe-eval' {ADDRESSES['URL']};" in policy


@pytest.mark.parametrize("context", ["deploy-preview", "branch-deploy"])
def test_a_preview_is_built_like_production_but_for_its_own_address(tmp_path, context):
    shutil.copy(ROOT / "netlify.toml", tmp_path)
    production, preview = resolved(tmp_path)["build"], resolved(tmp_path, context)["build"]
    assert preview["command"] == production["command"].replace('"$URL"', '"$DEPLOY_PRIME_URL"')
    for setting in ("publish", "environment"):
        assert preview[setting] == production[setting]
