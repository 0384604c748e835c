"""Reading from the caller's FHIR server, if the site lists it."""

import asyncio
import re
from contextlib import aclosing
from functools import cache
from http import HTTPStatus
from typing import Self

import httpx

from workup.ehr.cds.messages import HookCall
from workup.ehr.settings import EhrSettings
from workup.errors import UnavailableError

_PLAIN_PATH = re.compile(rb"[A-Za-z0-9/._~$-]*")
"""Excludes escapes, backslashes and `;`, with which a path could resolve outside the base."""
_REFUSALS = (HTTPStatus.BAD_REQUEST, HTTPStatus.UNPROCESSABLE_ENTITY)
_HEADER_VALUE = re.compile(r"[!-~]+")
_tls = cache(httpx.create_ssl_context)


class BadSearchError(UnavailableError):
    """The server refused the search's parameters, with a 400 or 422."""


class FhirServer:
    """One call's access to one server. All of its requests share a deadline and a size limit.

    It uses an httpx transport and not a client, which would log each URL, with the patient's id,
    and would keep cookies and use proxies. An `UnavailableError`'s message is a clause that
    follows "could not be had, as".
    """

    def __init__(self, call: HookCall, settings: EhrSettings) -> None:
        named = _parse(call.fhir_server.rstrip("/"))
        self._base = next((url for url in map(_parse, settings.fhir_servers) if url == named), None)
        self._named = bool(call.fhir_server)
        self._access = call.fhir_authorization
        self._deadline = asyncio.get_running_loop().time() + settings.fhir_timeout
        self._limit = settings.fhir_max_bytes
        self._transport: httpx.AsyncHTTPTransport | None = None
        self.received = 0

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        if self._transport:
            await self._transport.aclose()

    async def get(self, address: str) -> tuple[str, bytes]:
        """Return the content type and body at a relative URL, or an absolute one below the base."""
        request = httpx.Request("GET", self._locate(address), headers=self._headers())
        self._transport = self._transport or httpx.AsyncHTTPTransport(
            verify=_tls(), limits=httpx.Limits(max_connections=12)
        )
        try:
            async with asyncio.timeout_at(self._deadline):
                response = await self._transport.handle_async_request(request)
                async with aclosing(response):
                    return response.headers.get("content-type", ""), await self._read(response)
        except TimeoutError:
            raise UnavailableError("the FHIR server took too long") from None
        except httpx.HTTPError:
            raise UnavailableError("the FHIR server could not be reached") from None

    def _locate(self, address: str) -> httpx.URL:
        base = self._base
        if base is None:
            listed = "`fhirServer` is not listed in WORKUP_FHIR_SERVERS"
            raise UnavailableError(listed if self._named else "no `fhirServer` was given")
        url = _parse(address)
        if url and url.is_relative_url:
            url = _parse(address if address.startswith("/") else f"{base}/{address}", base)
        if url is None or not _is_below(url, base):
            raise UnavailableError("its address is not on the listed FHIR server")
        return url

    def _headers(self) -> dict[str, str]:
        headers = {"Accept": "application/fhir+json", "Accept-Encoding": "identity"}
        if self._access:
            token = self._access.access_token.get_secret_value()
            if not _HEADER_VALUE.fullmatch(token):
                raise UnavailableError("the access token is malformed")
            headers["Authorization"] = f"Bearer {token}"
        return headers

    async def _read(self, response: httpx.Response) -> bytes:
        if response.status_code != HTTPStatus.OK:
            kind = BadSearchError if response.status_code in _REFUSALS else UnavailableError
            raise kind(f"the FHIR server answered {response.status_code}")
        chunks = []
        async for chunk in response.aiter_raw():
            self.received += len(chunk)
            if self.received > self._limit:
                raise UnavailableError("the FHIR server sent more than WORKUP_FHIR_MAX_BYTES")
            chunks.append(chunk)
        return b"".join(chunks)


def _parse(address: str, base: httpx.URL | None = None) -> httpx.URL | None:
    try:
        return base.join(address) if base else httpx.URL(address)
    except (httpx.InvalidURL, ValueError):
        return None


def _is_below(url: httpx.URL, base: httpx.URL) -> bool:
    path, root = url.raw_path.partition(b"?")[0], base.raw_path.rstrip(b"/")
    return (
        (url.scheme, url.netloc, url.userinfo) == (base.scheme, base.netloc, b"")
        and (path + b"/").startswith(root + b"/")
        and _PLAIN_PATH.fullmatch(path.removeprefix(root)) is not None
    )
