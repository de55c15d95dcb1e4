"""`--https`: each of this computer's addresses answers with the certificate that its phones trust."""

import logging
import ssl
from pathlib import Path

from trierarch.server import addresses
from trierarch.server.certificates import LocalCertificate
from trierarch.server.keyring import certificate_for
from trierarch.server.serving import tls_context
from trierarch.web.routes.site import fingerprint

log = logging.getLogger(__name__)


class OwnHttps:
    def __init__(self, folder: Path, listen_on: str) -> None:
        self._folder, self._listen_on = folder, listen_on
        likeliest = addresses.reachable_at(listen_on)[0]
        self.first = certificate_for(folder, likeliest)
        """The certificate of the address in the QR code. Any other is found when a client first dials it."""
        self._in_use = {likeliest: (self.first, tls_context(self.first.path, None))}

    def context_for(self, dialled: str) -> ssl.SSLContext:
        return self._serving(dialled)[1]

    def root_for(self, dialled: str) -> bytes:
        return self._serving(dialled)[0].root_der

    def _serving(self, dialled: str) -> tuple[LocalCertificate, ssl.SSLContext]:
        host = dialled if addresses.is_everywhere(self._listen_on) else self._listen_on
        if host not in self._in_use:
            try:
                certificate = certificate_for(self._folder, host)
            except OSError as error:
                log.error("Cannot make a certificate for %s: %s", host, error)
                raise
            self._in_use[host] = certificate, tls_context(certificate.path, None)
            if certificate.root != self.first.root:
                log.info("The root for %s has the SHA-256 fingerprint\n  %s", host, fingerprint(certificate.root_der))
        return self._in_use[host]
