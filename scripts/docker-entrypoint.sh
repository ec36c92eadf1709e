#!/bin/sh
# Platforms mount a volume as root. This hands it to the user `node`, and runs the bot as that user.
set -e
if [ "$(id -u)" = 0 ]; then
  chown -R node: data
  exec setpriv --reuid=node --regid=node --init-groups node dist/main.js "$@"
fi
exec node dist/main.js "$@"
