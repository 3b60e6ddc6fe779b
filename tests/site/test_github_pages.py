"""What the workflow must do. `make workflows` checks that it is well formed."""

import json
import os
import subprocess
import tomllib

import pytest

from tests.support import ROOT
from unfold.cli.main import main
from unfold.site import build

PARSE = "JSON.stringify(require('yaml').parse(fs.readFileSync(process.argv[1], 'utf8')))"


@pytest.fixture(scope="module")
def workflow():
    command = ["node", "--print", PARSE, ".github/workflows/pages.yml"]
    return json.loads(subprocess.check_output(command, cwd=ROOT))


def step(job, action):
    (found,) = (s for s in job["steps"] if s.get("uses", "").startswith(f"actions/{action}@"))
    return found


def test_nothing_runs_until_the_owner_asks_and_then_only_from_main(workflow):
    assert set(workflow["on"]) == {"push", "schedule", "workflow_dispatch"}
    assert workflow["on"]["push"] == {"branches": ["main"]}
    first, *later = workflow["jobs"].values()
    assert first["if"] == "vars.DEPLOY_TO_PAGES == 'true' && github.ref == 'refs/heads/main'"
    assert [(job["needs"], job.get("if")) for job in later] == [("build", None)]
    assert "`DEPLOY_TO_PAGES`" in (ROOT / "docs/deploying.md").read_text()


def test_the_frames_are_renewed_every_month(workflow):
    (schedule,) = workflow["on"]["schedule"]
    minute, hour, day, month, weekday = schedule["cron"].split()
    assert (minute + hour).isdigit()
    assert int(day) <= 28
    assert month == weekday == "*"


def test_only_the_job_that_runs_none_of_our_code_may_publish(workflow):
    builder, publisher = workflow["jobs"]["build"], workflow["jobs"]["deploy"]
    assert workflow["permissions"] == {}
    assert builder["permissions"] == {"contents": "read", "pages": "read"}
    assert publisher["permissions"] == {"id-token": "write", "pages": "write"}
    assert publisher["steps"] == [step(publisher, "deploy-pages")]


def test_it_builds_with_the_versions_that_netlify_does(workflow):
    versions = tomllib.loads((ROOT / "netlify.toml").read_text())["build"]["environment"]
    for tool in ("python", "node"):
        options = step(workflow["jobs"]["build"], f"setup-{tool}")["with"]
        assert options[f"{tool}-version"] == versions[f"{tool.upper()}_VERSION"]


def test_it_uploads_a_site_built_for_the_pages_address(workflow, tmp_path, monkeypatch):
    job = workflow["jobs"]["build"]
    (running,) = (s for s in job["steps"] if "run" in s)
    pages, upload = step(job, "configure-pages"), step(job, "upload-pages-artifact")
    assert [s for s in job["steps"] if s in (pages, running, upload)] == [pages, running, upload]
    outputs = {f"${{{{ steps.{pages['id']}.outputs.base_url }}}}": "https://me.example/unfold"}
    variables = {name: outputs[value] for name, value in running["env"].items()}
    # The shell says what it would run, so that the command can run here on a site of one page.
    echo = ["bash", "-uc", f"printf '%s\\n' {running['run']}"]
    words = subprocess.check_output(echo, env=os.environ | variables, text=True).splitlines()
    assert words[:3] == ["python3", "-m", "unfold"]
    monkeypatch.setattr(build, "site_files", lambda url, *_, **__: {"index.html": url.encode()})
    monkeypatch.chdir(tmp_path)
    assert main(words[3:]) == 0
    assert (tmp_path / upload["with"]["path"] / "index.html").read_text() in outputs.values()
