#!/usr/bin/env bash
# Runs a command with TEST_POSTGRES_URL naming a throwaway PostgreSQL server on loopback.
set -euo pipefail

# Debian keeps the server's programs off the path.
PATH="$PATH:$(printf '%s\n' /usr/lib/postgresql/*/bin | sort --version-sort | tail -1)"
folder=$(mktemp -d)
password=$(node -p 'crypto.randomUUID()')
port=$(node -e 'const s = net.createServer().listen(0, "127.0.0.1", () => s.close(void console.log(`${s.address().port}`)))')
echo "$password" >"$folder/password"

# PostgreSQL will not run as root.
as_owner=()
if [ "$(id -u)" = 0 ]; then
  chown -R postgres "$folder"
  as_owner=(runuser -u postgres --)
fi
server() { (cd "$folder" && ${as_owner[@]+"${as_owner[@]}"} "$(command -v "$1")" --pgdata data "${@:2}" >/dev/null); }

trap 'server pg_ctl stop --mode immediate || true; rm -rf "$folder"' EXIT
server initdb --username delvepost --pwfile password --auth scram-sha-256 --encoding UTF8 --no-locale --no-sync
server pg_ctl start --log log --options "-h 127.0.0.1 -p $port -k $folder"

TEST_POSTGRES_URL="postgres://delvepost:$password@127.0.0.1:$port/postgres" "$@"
