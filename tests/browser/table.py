"""A battle on the real server, as its referee reaches it through the API."""

SQUADRON = {"ships": [{"count": 12, "type": "quinquereme", "corvus": True}]}


class Table:
    """Rome against Carthage under `mwan`, in squadrons of 12 ships with 6 hull boxes and 6 of marines."""

    def __init__(self, server, name="Ecnomus", squadrons=2, body=None):
        sides = [{"id": side, "squadrons": [SQUADRON] * squadrons} for side in ("rome", "carthage")]
        created = server.request("POST", "/battles", json=body or {"ruleset": "mwan", "name": name, "sides": sides})
        created.raise_for_status()
        self.server = server
        self.id, self.token, self.invites = (created.json()[key] for key in ("id", "token", "invites"))

    def code(self, seat):
        """The code for a role, a side or a squadron."""
        return next(each["code"] for each in self.invites if (each["squadron"] or each["side"] or each["role"]) == seat)

    def seat(self, seat, name):
        """Someone joins, on no phone that the test holds."""
        self.server.request("POST", "/join", json={"code": self.code(seat), "name": name}).raise_for_status()

    def call(self, method, path="", **options):
        response = self.server.request(method, f"/battles/{self.id}{path}", self.token, **options)
        response.raise_for_status()
        return response.json() if response.content else None

    def send(self, type, **keys):
        return self.call("POST", "/commands", json={"type": type, **keys})

    def ram(self, ship, target, damage):
        return self.send("mwan.ram", ship=ship, target=target, dice={"damage": damage, "swamp": 2})

    def snapshot(self):
        return self.call("GET")

    def ship(self, id):
        return next(ship for ship in self.snapshot()["ships"] if ship["id"] == id)

    def log(self):
        return self.call("GET", "/log?limit=1000")["entries"]
