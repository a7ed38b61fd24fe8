"""Why Discord's certificate could not be checked, and the cure."""

import platform
import ssl
import sys

import aiohttp

from cogs.screens.language import translate

_OUT_OF_DATE = (9, 10)  # OpenSSL's "not yet valid" and "has expired".


def advice(error: BaseException, language: str) -> str | None:
    """None if the error is about something else."""
    cause = error.certificate_error if isinstance(error, aiohttp.ClientConnectorCertificateError) else error
    if not isinstance(cause, ssl.SSLCertVerificationError):
        return None
    if getattr(cause, "verify_code", None) in _OUT_OF_DATE:
        return translate(language, "certificates-clock")
    if platform.system() == "Darwin":
        version = f"{sys.version_info.major}.{sys.version_info.minor}"
        return translate(language, "certificates-macos", version=version)
    return translate(language, "certificates-other")
