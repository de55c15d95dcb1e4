"""HTTPS with no internet: a root certificate that can vouch for this computer's place on one network, and nothing else.

The root signs one server certificate, and its key is then forgotten without ever being written.
"""

import ipaddress
import os
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.x509.oid import ExtendedKeyUsageOID, NameOID

LIFETIME = timedelta(days=365)
_CLOCK_ERROR = timedelta(days=1)
_LONGEST_EVENT = timedelta(days=7)
_PEM = serialization.Encoding.PEM


@dataclass(frozen=True)
class LocalCertificate:
    path: Path
    """The server's key, its certificate and the root, as one PEM file."""
    leaf: x509.Certificate
    root: x509.Certificate
    is_new: bool

    @property
    def root_der(self) -> bytes:
        return self.root.public_bytes(serialization.Encoding.DER)

    @property
    def will_last(self) -> bool:
        return self.leaf.not_valid_before_utc <= datetime.now(UTC) < self.leaf.not_valid_after_utc - _LONGEST_EVENT

    def covers(self, host: str) -> bool:
        covered = self.leaf.extensions.get_extension_for_class(x509.SubjectAlternativeName).value
        return set(_members(_subtree(host))) <= set(covered)


def read_certificate(path: Path) -> LocalCertificate | None:
    """None if the file is damaged."""
    pem = path.read_bytes()
    try:
        serialization.load_pem_private_key(pem, password=None)
        leaf, root = x509.load_pem_x509_certificates(pem)
    except ValueError:
        return None
    return LocalCertificate(path, leaf, root, is_new=False)


def issue_certificate(path: Path, hosts: list[str]) -> LocalCertificate:
    """Write a new root and certificate for `hosts`, which are names, addresses, or small networks of addresses."""
    key, leaf, root = _issue([_subtree(host) for host in dict.fromkeys(hosts)])
    path.parent.mkdir(parents=True, exist_ok=True)
    with os.fdopen(os.open(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600), "wb") as file:
        file.write(key.private_bytes(_PEM, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()))
        file.write(leaf.public_bytes(_PEM) + root.public_bytes(_PEM))
        file.flush()
        os.fsync(file.fileno())  # Phones are about to trust it.
    return LocalCertificate(path, leaf, root, is_new=True)


def _subtree(host: str) -> x509.GeneralName:
    """What a root may vouch for."""
    try:
        return x509.IPAddress(ipaddress.ip_network(host))
    except ValueError:
        return x509.DNSName(host)


def _members(subtree: x509.GeneralName) -> list[x509.GeneralName]:
    """A server's certificate has no way to name a network but address by address."""
    is_network = isinstance(subtree.value, ipaddress.IPv4Network | ipaddress.IPv6Network)
    return [x509.IPAddress(each) for each in subtree.value] if is_network else [subtree]


def _issue(permitted: list[x509.GeneralName]) -> tuple[ec.EllipticCurvePrivateKey, x509.Certificate, x509.Certificate]:
    root_key, server_key = ec.generate_private_key(ec.SECP256R1()), ec.generate_private_key(ec.SECP256R1())
    start = datetime.now(UTC) - _CLOCK_ERROR
    root_name = _name(f"Trierarch table {datetime.now(UTC):%Y-%m-%d %H:%M}")

    def signed(
        subject: x509.Name, key: ec.EllipticCurvePrivateKey, *extensions: tuple[x509.ExtensionType, bool]
    ) -> x509.Certificate:
        builder = x509.CertificateBuilder(
            root_name, subject, key.public_key(), x509.random_serial_number(), start, start + LIFETIME
        )
        for extension, critical in (
            *extensions,
            (x509.ExtendedKeyUsage([ExtendedKeyUsageOID.SERVER_AUTH]), False),
            (x509.SubjectKeyIdentifier.from_public_key(key.public_key()), False),
            (x509.AuthorityKeyIdentifier.from_issuer_public_key(root_key.public_key()), False),
        ):
            builder = builder.add_extension(extension, critical)
        return builder.sign(root_key, hashes.SHA256())

    names = [name for subtree in permitted for name in _members(subtree)]
    root = signed(
        root_name,
        root_key,
        (x509.BasicConstraints(ca=True, path_length=0), True),
        (x509.NameConstraints(permitted, None), True),
        (_usage(is_root=True), True),
    )
    leaf = signed(
        _name("Trierarch server"),
        server_key,
        (x509.BasicConstraints(ca=False, path_length=None), True),
        (x509.SubjectAlternativeName(names), False),
        (_usage(is_root=False), True),
    )
    return server_key, leaf, root


def _name(text: str) -> x509.Name:
    return x509.Name([x509.NameAttribute(NameOID.COMMON_NAME, text)])


def _usage(*, is_root: bool) -> x509.KeyUsage:
    return x509.KeyUsage(
        digital_signature=not is_root,
        key_cert_sign=is_root,
        crl_sign=False,
        content_commitment=False,
        key_encipherment=False,
        data_encipherment=False,
        key_agreement=False,
        encipher_only=False,
        decipher_only=False,
    )
