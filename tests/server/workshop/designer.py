"""An owner who calls the workshop's routes."""

from base64 import b64encode

from tests.server.live_server import eventually
from tests.server.seats import answered
from tests.sets.samples import SAMPLES


def files(*paths):
    return {path.name: b64encode(path.read_bytes()).decode() for path in paths}


class Designer:
    def __init__(self, server, language="en"):
        self.server = server
        self.headers = {**server.as_owner, "Accept-Language": language}

    def send(self, method, path, body=None, **options):
        url = f"/api/workshop{path}"
        return self.server.client.request(method, url, json=body, headers=self.headers, **options)

    def get(self, path):
        return answered(self.send("GET", path))

    def post(self, path, **body):
        return answered(self.send("POST", path, body))

    def sample(self):
        """A small set with pictures, whose games are short."""
        return self.post("/sets", name="Sample", files=files(SAMPLES / "exported.xlsx"))

    def edit(self, state):
        body = {name: state[name] for name in ("revision", "name", "draft")}
        return self.send("PUT", f"/sets/{state['id']}", body)

    def start(self, kind, state, **asked):
        return self.post(f"/jobs/{kind}", version=state["version"], **asked)["id"]

    def job(self, state, job_id):
        return next(j for j in self.get(f"/sets/{state['id']}/jobs")["jobs"] if j["id"] == job_id)

    def ended(self, state, job_id):
        eventually(lambda: "progress" not in self.job(state, job_id), seconds=300)
        return self.job(state, job_id)
