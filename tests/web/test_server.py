"""The real server on loopback: whom it lets in, and its limits."""

import contextlib
import http.client
import os
import re
import socket
import subprocess
import sys
from random import Random
from urllib.parse import urlsplit

import psutil
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from game.web import limits
from game.web.address import LOOPBACK
from tests.support.records import ROOT
from tests.support.waiting import wait_until
from tools.browser import until


def get(link, path=None, method="GET", **headers):
    parts = urlsplit(link)
    with contextlib.closing(http.client.HTTPConnection(parts.netloc, timeout=20)) as connection:
        connection.request(
            method, path or parts.path, headers={key.replace("_", "-"): value for key, value in headers.items()}
        )
        response = connection.getresponse()
        return response.status, dict(response.getheaders()), response.read()


def seated(driver, remote, name="Ada"):
    page = remote(driver.app.phones.link("join"))
    page.send("sit", name=name)
    until(driver, lambda: "certificate" in page.read().get("#door", ""))
    return page


def closed(driver, page):
    until(driver, lambda: page.read() is not None and page.closed_with is not None)
    return page.closed_with


def listening(pid):
    processes = [psutil.Process(pid), *psutil.Process(pid).children(recursive=True)]
    return {each.laddr for process in processes for each in process.net_connections() if each.status == "LISTEN"}


@pytest.mark.skipif(sys.platform == "win32", reason="Wine does not tell whose a port is")
def test_nothing_listens_until_the_host_asks_nor_after_they_switch_off(driver):
    before = listening(os.getpid())
    driver.app.routes.lobby()
    driver.wait(0.5)
    assert listening(os.getpid()) == before
    driver.tap("phones")
    assert listening(os.getpid()) - before == {(LOOPBACK, driver.app.phones.site.port)}
    for control in ("tabs/3", "off"):
        driver.wait(0.5)
        driver.tap(control)
    assert listening(os.getpid()) == before


def test_only_the_links_and_the_pages_own_files_are_served(served):
    phones = served.app.phones
    link = phones.link("join")
    status, headers, body = get(link, Accept_Language="es, de-AT;q=0.9, en;q=0.5")
    assert status == 200 and b'lang="de"' in body
    assert headers["Content-Security-Policy"].startswith("default-src 'none'; script-src 'self'; style-src 'self';")
    assert (headers["Referrer-Policy"], headers["Cache-Control"]) == ("no-referrer", "no-store")
    assert get(link, "/static/page.js")[0] == get(phones.link("watch"))[0] == 200
    assert get(link, method="POST")[0] == 405
    path = urlsplit(link).path
    near = [path[:-1], f"{path}x", path.upper(), path.replace("join", "seat"), path.replace("join", "watch")]
    files = ["/static/", "/static/../server.py", "/static/%2e%2e/host.py", "/static/base.css", "/phones.json"]
    for wrong in ["/", *near, *files]:
        status, headers, body = get(link, wrong)
        assert status == 404 and "Content-Security-Policy" in headers and path[-26:].encode() not in body, wrong


def test_another_host_or_origin_is_refused_even_with_the_secret(served, remote):
    link, port = served.app.phones.link("join"), served.app.phones.site.port
    for host in ("rebound.test", f"rebound.test:{port}", f"{LOOPBACK}:{port + 1}", f"{LOOPBACK}:{port}.rebound.test"):
        assert get(link, Host=host)[0] == 403
    assert get(link, Origin="http://other.test")[0] == 403
    for origin in (None, "null", "http://other.test", f"http://{LOOPBACK}:{port + 1}", f"https://{LOOPBACK}:{port}"):
        with pytest.raises(InvalidStatus, match="403"):
            remote(link, origin=origin)
    served.app.phones.set_outside("https://game.test")
    wait_until(lambda: get(link, Host="game.test")[0] == 200)
    page = remote(link, origin="https://game.test")
    until(served, lambda: "#door" in page.read())


def test_each_seat_has_its_own_secret_and_is_told_no_other(served, remote):
    phones = served.app.phones
    ada, bo, wall = seated(served, remote), seated(served, remote, "Bo"), remote(phones.link("watch"))
    wall.send("sit", name="Intruder")
    until(served, lambda: all("Bo" in page.read().get("#door", "") for page in (ada, wall)))
    secrets = [link[-26:] for link in (ada.link, bo.link, phones.link("watch"), phones.link("join"))]
    assert len(set(secrets)) == 4
    assert [[secret in "".join(page.received) for secret in secrets] for page in (ada, bo, wall)] == [
        [True, False, False, False],
        [False, True, False, False],
        [False] * 4,
    ]
    assert [phone.name for phone in phones.phones.values()] == ["Ada", "Bo"]


def test_a_wish_that_is_sent_twice_seats_one_phone(served, remote):
    page = remote(served.app.phones.link("join"))
    for name in ("Ada", "Bo"):
        page.send("sit", name=name)
    until(served, lambda: "certificate" in page.read().get("#door", ""))
    assert len(served.app.phones.phones) == 1


def test_a_removed_phone_is_cut_off_at_once(served, remote):
    ada, phones = seated(served, remote), served.app.phones
    old_code = phones.link("join")
    phones.remove(*phones.phones)
    assert closed(served, ada) == 1008
    assert (get(ada.link)[0], get(old_code)[0], get(phones.link("join"))[0]) == (404, 404, 200)


def test_a_large_message_a_flood_or_nonsense_closes_only_that_socket(served, remote):
    ada, link = seated(served, remote), served.app.phones.link("watch")
    large, nonsense, pings, flood = (remote(link) for _ in range(4))
    large.socket.send("x" * (limits.MESSAGE_BYTES + 1))
    nonsense.socket.send('{"verb": 1}')
    assert (closed(served, large), closed(served, nonsense)) == (1009, 1008)
    with contextlib.suppress(ConnectionClosed):
        for number in range(100_000):
            pings.socket.ping(f"{number:100}")
    with contextlib.suppress(ConnectionClosed):
        for _message in range(5 * int(limits.MESSAGES.at_once)):
            flood.send("confirm")
    assert closed(served, pings) == 0 and closed(served, flood) in (0, 1008)
    ada.send("leave")
    until(served, lambda: "#form" in ada.read()["#door"].replace('id="', "#"))


def test_watchers_are_counted_and_idlers_give_way(served, remote):
    phones = served.app.phones
    link, address = phones.link("watch"), (LOOPBACK, phones.site.port)
    assert get(link)[0] == 200
    with contextlib.ExitStack() as stack:
        idlers = [stack.enter_context(socket.create_connection(address, 10)) for _ in range(limits.PENDING + 5)]
        seated(served, remote)
        with contextlib.suppress(ConnectionResetError):
            assert idlers[0].recv(1) == b""

    def open_watcher():
        with contextlib.suppress(InvalidStatus, OSError):  # They come faster than the rate allows.
            return remote(link)

    for _watcher in range(limits.PAGES["watch"]):
        wait_until(open_watcher)
    until(served, lambda: phones.open_pages["watch"] == limits.PAGES["watch"])
    status, _headers, body = get(link)
    assert status == 503 and b"Too many pages" in body


def test_a_seats_oldest_page_gives_way_to_a_new_one(served, remote):
    first = seated(served, remote)
    later = [remote(first.link) for _ in range(limits.PAGES["seat"])]
    assert closed(served, first) == 4001
    until(served, lambda: all("certificate" in page.read().get("#door", "") for page in later))


def test_a_page_that_falls_silent_is_taken_for_lost(served, remote):
    ada, phones = seated(served, remote), served.app.phones
    (phone,), path = phones.phones.values(), urlsplit(ada.link).path
    ada.close()
    until(served, lambda: not phone.here)
    host = f"{LOOPBACK}:{phones.site.port}"
    with socket.create_connection((LOOPBACK, phones.site.port)) as silent:
        silent.sendall(
            f"GET {path} HTTP/1.1\r\nHost: {host}\r\nOrigin: http://{host}\r\n"
            "Upgrade: websocket\r\nConnection: Upgrade\r\n"
            "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n".encode()
        )
        until(served, lambda: phone.here)
        until(served, lambda: not phone.here)


def test_broken_requests_break_nothing_and_print_nothing(served, remote, capfd):
    rng, phones = Random(3), served.app.phones
    host, pid = f"{LOOPBACK}:{phones.site.port}", phones.server.pid
    path = urlsplit(phones.link("join")).path
    good = f"GET {path}?lang=de HTTP/1.1\r\nHost: {host}\r\nAccept-Language: fr\r\n\r\n".encode()
    for _request in range(150):
        broken = bytearray(good)
        for _change in range(rng.randrange(1, 4)):
            at = rng.randrange(len(broken))
            broken[at : at + rng.randrange(3)] = rng.choice(
                [rng.randbytes(2), b"%", b"\r\n", b"", b"A" * 9000, b"[", b"&;="]
            )
        with socket.create_connection((LOOPBACK, phones.site.port), 20) as client, contextlib.suppress(OSError):
            client.sendall(broken + b"\r\n\r\n")
            client.shutdown(socket.SHUT_WR)
            assert not client.recv(20).startswith(b"HTTP/1.1 500"), broken
    seated(served, remote)
    assert phones.server.pid == pid and capfd.readouterr().err == ""


def test_a_server_that_dies_is_started_again_and_its_phones_come_back(served, remote):
    ada, phones = seated(served, remote), served.app.phones
    pid = phones.server.pid
    psutil.Process(pid).kill()
    until(served, lambda: phones.server.pid != pid)
    again = remote(ada.link)
    until(served, lambda: "certificate" in again.read().get("#door", ""))


def test_the_command_prints_its_links_and_its_server_ends_with_it():
    command = [sys.executable, "-m", "game", "--windowed", "--size", "640x360", "--phones"]
    with subprocess.Popen([*command, f"{LOOPBACK}:0"], cwd=ROOT, stdout=subprocess.PIPE, text=True) as game:
        try:
            join, watch = (re.search(r"http\S+", game.stdout.readline())[0] for _ in range(2))
            assert ("/join-" in join, "/watch-" in watch, get(join)[0], get(watch)[0]) == (True, True, 200, 200)
            second = subprocess.run(
                [*command, urlsplit(join).netloc], cwd=ROOT, capture_output=True, text=True, timeout=60
            )
            assert second.returncode == 1 and second.stderr.strip().endswith("another program has that port.")
            children = psutil.Process(game.pid).children()
        finally:
            game.kill()
    wait_until(lambda: all(not each.is_running() or each.status() == psutil.STATUS_ZOMBIE for each in children))


def test_a_poster_and_a_film_are_served_only_while_offered_and_only_to_those_let_in(served, remote, tmp_path):
    phones, files = served.app.phones, (tmp_path / "a.png", tmp_path / "a.gif")
    for file in files:
        file.write_bytes(Random(file.name).randbytes(9_000_000))
    phone, link = seated(served, remote), phones.link("watch")
    watcher = remote(link)
    phones.offer(files)
    for page in (phone, watcher):
        until(served, lambda page=page: "keepsakes" in page.read().get("#door", ""))
    queries, path = re.findall(r'href="(\?file=\w+)"', watcher.state["#door"]), urlsplit(link).path
    for query, file in zip(queries, files, strict=True):
        status, headers, body = get(link, path + query)
        assert (status, headers["Content-Type"], body) == (200, f"image/{file.suffix[1:]}", file.read_bytes())
        assert file.name in headers["Content-Disposition"] and "private" in headers["Cache-Control"]
    assert get(link, f"/{phone.state['link']}{queries[0]}")[0] == 200
    assert get(link, path + queries[0], Host="rebound.test")[0] == 403
    for wrong in (
        f"/{queries[0]}",
        path[:-1] + queries[0],
        f"{path}?file=a.png",
        f"{path}?file={files[0]}",
        "/static/a.png",
    ):
        assert get(link, wrong)[0] == 404, wrong

    slow = http.client.HTTPConnection(urlsplit(link).netloc, timeout=20)
    slow.request("GET", path + queries[1])
    under_way = slow.getresponse()
    phones.offer(None)
    # Asking for a file until it is gone would race with the withdrawal, which cuts off every download.
    until(served, lambda: "keepsakes" not in watcher.read()["#door"])
    assert get(link, path + queries[0])[0] == 404
    with pytest.raises(http.client.IncompleteRead):
        under_way.read()
