"""A service that is told it is exposed. It opens no socket here."""

import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from workup.errors import AuthenticationError, InputError, NotFoundError
from workup.service import Caller
from workup.service.auth.keys import create_key, revoke_key

EXPOSED = {"host": "0.0.0.0"}


def shown_keys(caplog):
    return re.findall(r"wk_[\w-]+", caplog.text)


def test_racing_replicas_make_one_admin_key_and_show_it_once(new_service, run, caplog, database):
    with ThreadPoolExecutor(3) as pool:
        replicas = list(pool.map(lambda _: new_service(**EXPOSED), range(3)))

    (key,) = shown_keys(caplog)
    for replica in replicas:
        assert run(replica.access.authenticate(key, local=False)) == Caller("admin", "admin")

    revoke_key(database, "admin")
    restarted = new_service(**EXPOSED)

    assert shown_keys(caplog) == [key]
    for token in (key, None):
        with pytest.raises(AuthenticationError):
            run(restarted.access.authenticate(token, local=True))


def test_no_key_is_made_on_loopback_or_where_there_is_one(new_service, caplog, database):
    new_service()
    create_key(database, "ward", "client")
    new_service(**EXPOSED)

    assert shown_keys(caplog) == []


def test_a_key_cannot_pass_for_another_kind_of_caller(database):
    for name in ("local", "cds:ehr", "shell:root", ""):
        with pytest.raises(InputError):
            create_key(database, name, "client")
    with pytest.raises(NotFoundError):
        revoke_key(database, "local")
