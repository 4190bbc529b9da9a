"""A real PostgreSQL on loopback, for tests and benchmarks."""

import contextlib
import itertools
import os
import shutil
import socket
import subprocess
import tempfile
from pathlib import Path

PASSWORD = "marzipan"


def programs():
    """The folder of PostgreSQL's programs, or None."""
    on_path = shutil.which("initdb")
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    return Path(on_path).resolve().parent if on_path else debian[-1].parent if debian else None


def pgbouncer():
    return shutil.which("pgbouncer") or shutil.which("pgbouncer", path="/usr/sbin")


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class PostgresServer:
    def __init__(self, durable=False):
        self._durable = durable
        self._numbers = itertools.count(1)
        self._user = {"user": "nobody"} if os.geteuid() == 0 else {}  # it refuses to run as root
        self.port = free_port()

    def __enter__(self):
        self._folder = Path(tempfile.mkdtemp(prefix="whitecell-postgres-"))
        (self._folder / "password").write_text(PASSWORD)
        if self._user:
            shutil.chown(self._folder, **self._user)
        self._run("initdb", "-D", "data", "-U", "whitecell", "-A", "password", "--pwfile=password", "-E", "UTF8", "-N")
        with (self._folder / "data" / "postgresql.conf").open("a") as settings:
            settings.write(f"listen_addresses = '127.0.0.1'\nport = {self.port}\nunix_socket_directories = ''\n")
            settings.write(f"fsync = {'on' if self._durable else 'off'}\n")
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self._folder)

    def _run(self, program, *arguments):
        environment = {"LC_ALL": "C", "PGPASSWORD": PASSWORD}
        command = [programs() / program, *arguments]
        done = subprocess.run(command, cwd=self._folder, env=environment, capture_output=True, text=True, **self._user)
        assert done.returncode == 0, done.stdout + done.stderr

    def start(self):
        self._run("pg_ctl", "-D", "data", "-l", "log", "-w", "start")

    def stop(self):
        """As a crash would: it recovers from its log when it starts again."""
        self._run("pg_ctl", "-D", "data", "-m", "immediate", "-w", "stop")

    def new_database(self):
        name = f"games{next(self._numbers)}"
        self._run("createdb", "-h", "127.0.0.1", "-p", str(self.port), "-U", "whitecell", name)
        return f"postgresql://whitecell:{PASSWORD}@127.0.0.1:{self.port}/{name}"

    @contextlib.contextmanager
    def pooled(self, url):
        """The URL of the same database behind PgBouncer, in session mode and otherwise as it comes."""
        port = free_port()
        (self._folder / "users").write_text(f'"whitecell" "{PASSWORD}"\n')
        (self._folder / "pool.ini").write_text(
            f"[databases]\n* = host=127.0.0.1 port={self.port}\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n"
            "pool_mode = session\nauth_type = scram-sha-256\nauth_file = users\n"
            "log_connections = 0\nlog_disconnections = 0\n"
        )
        options = {"cwd": self._folder, "stderr": subprocess.PIPE, "text": True, **self._user}
        with subprocess.Popen([pgbouncer(), "pool.ini"], **options) as pool:
            try:
                assert any("process up" in line for line in pool.stderr), "PgBouncer did not start"
                yield url.replace(f":{self.port}/", f":{port}/")
            finally:
                pool.kill()
