"""Where the server listens, and the names under which it answers. No other host is ever asked."""

import errno
import re
import socket
from collections.abc import Sequence
from ipaddress import ip_address, ip_network
from typing import Final, NamedTuple
from urllib.parse import urlsplit

from game.records.plain import excerpt
from game.rules.words import N_, Problem

USUAL_PORT: Final = 8642
LOOPBACK: Final = "127.0.0.1"
EVERY_NETWORK: Final = "0.0.0.0"
_SPARE_PORTS: Final = 10
_BACKLOG: Final = 128
_VIRTUAL: Final = re.compile(
    r"^(docker|veth|br-|virbr|lxc|lxd|cni|podman|vmnet|vboxnet|bridge|u?tun|tap|wg|zt|ppp|ipsec)"
    r"|virtual|vmware|hyper-v|wsl|vpn|tunnel|wireguard|tailscale|zerotier|hamachi|bluetooth",
    re.IGNORECASE,
)
_OF_A_HOME: Final = tuple(map(ip_network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))
_HOST: Final = re.compile(r"[a-z0-9._-]*|[0-9a-f:.]+")
_DEFAULT_PORTS: Final = {"http": 80, "https": 443}


class Adapter(NamedTuple):
    address: str
    name: str


class Listen(NamedTuple):
    """Where to listen. What is left empty is chosen."""

    host: str = ""
    port: int | None = None


def adapters() -> list[Adapter]:
    """This computer's addresses, the likeliest to be the home network's first."""
    import ifaddr

    found = (
        Adapter(ip.ip, each.nice_name) for each in ifaddr.get_adapters() for ip in each.ips if isinstance(ip.ip, str)
    )
    return ranked([*found])


def ranked(found: Sequence[Adapter]) -> list[Adapter]:
    def rank(adapter: Adapter) -> tuple[bool, bool, int]:
        address = ip_address(adapter.address)
        home = next((at for at, network in enumerate(_OF_A_HOME) if address in network), len(_OF_A_HOME))
        return address.is_link_local, bool(_VIRTUAL.search(adapter.name)), home

    return sorted((each for each in found if not ip_address(each.address).is_loopback), key=rank)


def parse_listen(text: str) -> Listen:
    """Raises Problem.

    >>> parse_listen("192.168.1.5:8000"), parse_listen(":0"), parse_listen("[::1]:80")
    (Listen(host='192.168.1.5', port=8000), Listen(host='', port=0), Listen(host='::1', port=80))
    """
    try:
        parts = urlsplit(f"//{text.strip()}")
        if parts.port is not None and parts.netloc == text.strip() and _is_a_host(parts.netloc, parts.hostname or ""):
            return Listen(parts.hostname or "", parts.port)
    except ValueError:
        pass
    raise Problem(N_('"{value}" is not an address with a port, such as 192.168.1.20:8642.'), value=excerpt(text))


def parse_outside(text: str) -> str:
    """An address as a browser would write it, with no slash at its end. Raises Problem.

    >>> parse_outside(" HTTPS://Game.Example.org:443/table/ "), parse_outside("100.64.0.7:8642")
    ('https://game.example.org/table', 'http://100.64.0.7:8642')
    """
    given = text.strip()
    try:
        parts = urlsplit(given if "://" in given else f"http://{given}")
        host, plain = parts.hostname or "", re.fullmatch(r"[\w/.~-]*", parts.path, re.ASCII)
        usable = host and _is_a_host(parts.netloc, host) and plain and not (parts.query or parts.fragment)
        if usable and parts.scheme in _DEFAULT_PORTS and len(given) <= 200 and not re.search(r"\s", given):
            return f"{parts.scheme}://{_authority(host, parts.port, parts.scheme)}{parts.path.rstrip('/')}"
    except ValueError:
        pass
    raise Problem(N_('"{value}" is not a web address, such as https://game.example.org.'), value=excerpt(text))


def _is_a_host(netloc: str, host: str) -> bool:
    return "@" not in netloc and bool(_HOST.fullmatch(host))


def _authority(host: str, port: int | None, scheme: str = "http") -> str:
    name = f"[{host}]" if ":" in host else host
    return name if port in (None, _DEFAULT_PORTS[scheme]) else f"{name}:{port}"


class Site(NamedTuple):
    host: str
    port: int
    names: tuple[str, ...]
    """Those of this computer under which the server answers. The link has the first."""
    address: str
    """The one that the first name stands for."""
    outside: str = ""

    @property
    def home(self) -> str:
        return f"http://{_authority(self.names[0], self.port)}"

    @property
    def is_local(self) -> bool:
        """No other computer can reach the home link."""
        return ip_address(self.address).is_loopback

    @property
    def origins(self) -> list[str]:
        outside = ["{0.scheme}://{0.netloc}".format(urlsplit(self.outside))] * bool(self.outside)
        return [*(f"http://{_authority(name, self.port)}" for name in self.names), *outside]


def listen(wish: Listen, found: Sequence[Adapter], outside: str = "") -> tuple[socket.socket, Site]:
    """Raises Problem. Without a port it takes the usual one, or one of the next if that is in use."""
    host = wish.host or next((each.address for each in found), LOOPBACK)
    ports = range(USUAL_PORT, USUAL_PORT + _SPARE_PORTS) if wish.port is None else [wish.port]
    for port in ports:
        try:
            server = socket.create_server(
                (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET, backlog=_BACKLOG
            )
        except (OSError, OverflowError, UnicodeError, TypeError) as error:
            if port == ports[-1] or getattr(error, "errno", None) not in (errno.EADDRINUSE, errno.EACCES):
                raise _why_not(error, _authority(host, port, "https" if port == 80 else "http")) from None
        else:
            break
    bound, port = server.getsockname()[:2]
    everywhere = ip_address(bound).is_unspecified
    own = [bound] if not everywhere else ["::1"] if ":" in bound else [*(each.address for each in found), LOOPBACK]
    names = [*[host] * (not everywhere), *own, *["localhost"] * ip_address(own[-1]).is_loopback]
    return server, Site(host, port, tuple(dict.fromkeys(names)), own[0], outside)


def _why_not(error: Exception, address: str) -> Problem:
    known = {
        errno.EADDRINUSE: N_("Phones cannot use {address}: another program has that port."),
        errno.EADDRNOTAVAIL: N_("Phones cannot use {address}: it is not an address of this computer."),
    }
    template = known.get(getattr(error, "errno", 0), N_("Phones cannot use {address} ({cause})."))
    cause = str(getattr(error, "strerror", None) or error).partition(" (while")[0]
    return Problem(template, address=excerpt(address), cause=excerpt(cause))
