#!/usr/bin/env bash
# Run a command with DATABASE_URL naming a throw-away PostgreSQL server on loopback.
set -euo pipefail

programs=$(compgen -G '/usr/lib/postgresql/*/bin' | sort -V | tail -n 1 || true)
programs=${programs:-$(dirname "$(command -v initdb)")}
folder=$(mktemp -d)
port=$(python3 -c 'import socket; print(socket.create_server(("127.0.0.1", 0)).getsockname()[1])')

as_owner=()
if [ "$(id -u)" = 0 ]; then # PostgreSQL refuses to run as root.
    chown nobody "$folder"
    as_owner=(runuser -u nobody --)
fi
server() { (cd "$folder" && "${as_owner[@]}" "$programs/$1" -D "$folder/data" "${@:2}" >/dev/null); }
trap 'server pg_ctl stop -m immediate || true; rm -rf "$folder"' EXIT

server initdb --username cardsite --auth trust --encoding UTF8 --locale C --no-sync
server pg_ctl start --wait --log "$folder/log" \
    -o "-p $port -k $folder -c listen_addresses=127.0.0.1 -c fsync=off"
DATABASE_URL="postgres://cardsite@127.0.0.1:$port/postgres" "$@"
