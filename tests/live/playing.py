"""Short ways to play through `trierarch.client`."""

import ssl

import pytest
import requests
from trierarch.client import Problem


def do(seat, command):
    return seat.command(command["type"], **command)


def join(referee, invite, name="Marcus", client=None):
    code = next(each["code"] for each in referee.invites() if each["id"] == invite)
    return (client or referee.client).join(code, name)


def seat_id(seat):
    return seat.client.request("GET", f"/battles/{seat.id}/seat", token=seat.token).json()["id"]


def revoke(referee, seat):
    referee.client.request("DELETE", f"/battles/{referee.id}/seats/{seat_id(seat)}", token=referee.token)


def problem_code(call, *arguments, **keys):
    with pytest.raises(Problem) as raised:
        call(*arguments, **keys)
    return raised.value.code


def present(data):
    return {seat["name"] for seat in data["seats"] if seat["present"]}


def root_of(server):
    return requests.get(f"http://127.0.0.1:{server.port}/trust/trierarch.crt").content


def trusting(client, server, root=None):
    """The client, as a phone that has installed `root`: by default, the one that the server offers now."""
    file = server.folder / f"trusted-{id(client)}.crt"
    file.write_text(ssl.DER_cert_to_PEM_cert(root or root_of(server)))
    client.session.trust_env, client.session.verify = False, str(file)
    return client
