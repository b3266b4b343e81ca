"""Real nginx and Caddy, running the files in deploy/ with only their addresses and certificates changed.
nginx's main file is edited as the hosting page says.

Each gives its public URL. Its certificate is `folder`/fullchain.pem.
"""

import os
import re
import shlex
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

DEPLOY = Path(__file__).parents[2] / "deploy"
HOSTING_PAGE = DEPLOY.parent / "docs" / "hosting.md"
NGINX_MAIN = """
daemon off;
user root;  # Or whoever runs it, so that its worker can use this folder.
worker_processes 1;
pid nginx.pid;
events {
    worker_connections 768;
}
http {
    access_log off;
    client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .; uwsgi_temp_path .; scgi_temp_path .;
    include site.conf;
}
"""
"""It has Debian's limit on connections."""
CADDY_MAIN = """{
    admin off
    auto_https off
    ocsp_stapling off
}
"""
CERTIFICATE = (
    "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 2 -subj /CN=localhost "
    "-addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem"
)


def rewritten(name: str, changes: dict[str, str]) -> str:
    text = (DEPLOY / name).read_text()
    for theirs, ours in changes.items():
        assert theirs in text
        text = text.replace(theirs, ours)
    return text


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def _has_ipv6() -> bool:
    try:
        socket.create_server(("::1", 0), family=socket.AF_INET6).close()
    except OSError:
        return False
    return True


HAS_IPV6 = _has_ipv6()


def is_open(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def nginx_before(server_url: str, folder: Path):
    port = free_port()
    changes = {
        "listen 443": f"listen 127.0.0.1:{port}",
        "listen [::]:443": f"listen [::1]:{port}" if HAS_IPV6 else "#",
        "/etc/letsencrypt/live/games.example.org": str(folder),
        "http://127.0.0.1:8765/": server_url,
    }
    (folder / "site.conf").write_text(rewritten("nginx.conf", changes))
    (folder / "nginx.conf").write_text(NGINX_MAIN)
    for edit in re.findall(r"^sudo (sed .*)/etc/nginx/nginx.conf$", HOSTING_PAGE.read_text("utf-8"), re.MULTILINE):
        within_reach = re.sub(r"nofile \d+", "nofile 4096", edit)  # A container may allow fewer than systemd does.
        subprocess.run([*shlex.split(within_reach), folder / "nginx.conf"], check=True)
    program = shutil.which("nginx") or "/usr/sbin/nginx"
    as_under_systemd = ["sh", "-c", 'ulimit -Sn 1024 && exec "$0" "$@"']
    with _running(
        [*as_under_systemd, program, "-p", folder, "-c", folder / "nginx.conf", "-e", "stderr"], folder, port
    ):
        yield f"https://127.0.0.1:{port}/quickbones/"


@contextmanager
def caddy_before(server_url: str, folder: Path):
    url = f"https://127.0.0.1:{(port := free_port())}"
    changes = {
        "games.example.org {": f"{url} {{\nbind 127.0.0.1\ntls fullchain.pem privkey.pem",
        "127.0.0.1:8765": server_url.split("/")[2],
    }
    (folder / "Caddyfile").write_text(CADDY_MAIN + rewritten("Caddyfile", changes))
    with _running(["caddy", "run"], folder, port):
        yield f"{url}/"


@contextmanager
def _running(command: list, folder: Path, port: int):
    subprocess.run(CERTIFICATE.split(), cwd=folder, check=True, capture_output=True)
    home = dict.fromkeys(("HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"), str(folder))
    proxy = subprocess.Popen(command, cwd=folder, env={"PATH": os.environ["PATH"], **home})
    try:
        while not is_open(port):
            assert proxy.poll() is None
            time.sleep(0.01)
        yield
    finally:
        proxy.terminate()
        proxy.wait()
