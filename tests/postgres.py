"""A real PostgreSQL on loopback, for tests and benchmarks."""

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


class PostgresServer:
    def __init__(self, durable=False):
        self._durable = durable
        self._numbers = itertools.count(1)
        self._user = {"user": "nobody"} if os.geteuid() == 0 else {}  # it refuses to run as root
        with socket.socket() as probe:
            probe.bind(("127.0.0.1", 0))
            self.port = probe.getsockname()[1]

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
