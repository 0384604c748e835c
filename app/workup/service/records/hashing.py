"""The keyed hash of patient ids, idempotency keys and tokens, which are matched but not kept."""

import hmac
import json
from functools import cached_property

from pydantic import SecretStr

from workup.store import keys
from workup.store.database import Database


class Hasher:
    """HMAC-SHA-256 under the operator's secret, or else the one made with the database."""

    def __init__(self, database: Database, secret: SecretStr | None) -> None:
        self._database = database
        self._supplied = secret

    def of_text(self, text: str) -> str:
        """Hash a text's UTF-8 bytes."""
        return hmac.digest(self._secret, text.encode(), "sha256").hex()

    def of_json(self, *values: object) -> str:
        """Hash JSON values, whatever the order of their objects' keys."""
        return self.of_text(json.dumps(values, sort_keys=True))

    @cached_property
    def _secret(self) -> bytes:
        if self._supplied:
            return self._supplied.get_secret_value().encode()
        with self._database.read() as connection:
            return keys.hash_secret(connection).encode()
