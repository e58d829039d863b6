import os
import subprocess
import sys

# Without these, nearly every request for one thing would end at 404.
KNOWN = """
[[operations]]
include-path = "/api/v1/reports/{name}"
parameters = { "path.name" = { dictionary = "reports", probability = 0.9 } }

[parameters]
"path.asset" = { dictionary = "assets", probability = 0.7 }
"path.concept_id" = { dictionary = "concepts", probability = 0.7 }

[dictionaries]
assets = { values = ["M-1"] }
concepts = { values = ["component:bearing", "fault:noise"] }
"""


def assert_no_server_error(server, folder, examples):
    reports = [report["name"] for report in server.get("/api/v1/reports")["reports"]]
    (folder / "schemathesis.toml").write_text(f"{KNOWN}reports = {{ values = {reports} }}\n")
    options = {
        "checks": "not_a_server_error,response_schema_conformance,status_code_conformance",
        "phases": "examples,fuzzing",
        "max-examples": examples,
        "seed": 1,
        "request-timeout": 120,
        "generation-database": "none",
        "suppress-health-check": "all",
    }
    command = [sys.executable, "-m", "schemathesis.cli", "run", f"{server.url}/openapi.json"]
    command += [f"--{name}={value}" for name, value in options.items()]
    environment = os.environ | {"no_proxy": "127.0.0.1"}
    run = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)
    assert run.returncode == 0, run.stdout[-6000:] + run.stderr
