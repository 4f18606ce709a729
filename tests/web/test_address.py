"""Which address the server takes, and what the host may type."""

import socket

import pytest

from game.commands.arguments import UsageError, parse_arguments, play_options
from game.rules.words import Problem
from game.web import address
from game.web.address import LOOPBACK, Adapter, Listen


@pytest.mark.parametrize(
    "others",
    [
        [Adapter("172.17.0.1", "docker0"), Adapter("10.8.0.2", "tun0"), Adapter("100.64.0.7", "tailscale0")],
        [Adapter("192.168.56.1", "VirtualBox Host-Only Ethernet Adapter"), Adapter("169.254.3.4", "Ethernet")],
        [Adapter("192.168.64.1", "bridge100"), Adapter("10.2.0.2", "utun3"), Adapter(LOOPBACK, "lo0")],
        [Adapter("172.28.0.1", "Hyper-V Virtual Ethernet Adapter"), Adapter("203.0.113.9", "eth1")],
    ],
)
@pytest.mark.parametrize("home", [Adapter("192.168.1.20", "wlp3s0"), Adapter("10.0.0.5", "Intel(R) Wi-Fi 6 AX201")])
def test_the_home_network_comes_before_vpns_and_containers(home, others):
    assert address.ranked([*others, home])[0] == home


def test_listing_the_adapters_contacts_nobody(monkeypatch):
    for name in ("connect", "connect_ex", "sendto"):
        monkeypatch.setattr(socket.socket, name, lambda *_: pytest.fail("a packet would have been sent"))
    for name in ("getaddrinfo", "gethostbyname", "getfqdn"):
        monkeypatch.setattr(socket, name, lambda *_: pytest.fail("a name would have been looked up"))
    assert LOOPBACK not in [each.address for each in address.adapters()]


def test_a_second_copy_takes_the_next_port_but_a_given_port_is_never_changed():
    first, site = address.listen(Listen(), [])
    with first:
        second, other = address.listen(Listen(), [])
        second.close()
        assert (site.host, other.host) == (LOOPBACK, LOOPBACK) and other.port > site.port
        with pytest.raises(Problem, match="another program has that port"):
            address.listen(Listen(LOOPBACK, site.port), [])


@pytest.mark.parametrize(
    "text", ["8642", "host", "a:b", "a:70000", "a:-1", "http://a:1", "u@a:1", "a b:1", "[::1:2", "a:1/x"]
)
def test_a_bad_address_is_named(text):
    with pytest.raises(UsageError, match="is not an address with a port"):
        parse_arguments(["--phones", text] if "/" not in text else [f"--phones={text}"])


@pytest.mark.parametrize(
    "text", ["", "ftp://a", "https://", "https://u:p@a", "https://a/?x", "https://a/#x", "a b", "https://a/'", "a\nb"]
)
def test_a_bad_outside_address_is_named(text):
    with pytest.raises(Problem, match="is not a web address"):
        address.parse_outside(text)


@pytest.mark.parametrize(
    ("words", "wish"),
    [
        ("--phones", Listen()),
        ("--phones --windowed", Listen()),
        ("--phones open game.json", Listen()),
        ("open --phones game.json", Listen()),
        ("open game.json --phones :9000", Listen("", 9000)),
        ("--phones LOCALHOST:0 open game.json", Listen("localhost", 0)),
        ("--windowed", None),
    ],
)
def test_the_flag_stands_anywhere(words, wish):
    assert play_options(parse_arguments(words.split())).phones == wish


@pytest.mark.parametrize("words", ["--outside-address https://a.example", "--phones replay a.json", "clock --phones"])
def test_a_flag_that_would_do_nothing_is_refused(words):
    with pytest.raises(UsageError, match="phones"):
        parse_arguments(words.split())
