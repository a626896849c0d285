#!/usr/bin/env bash
# Installs the package outside the checkout, from a tarball and from git, and uses it there.
# The git install is of the last commit.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export HITOTSU_DATA_DIRECTORY="$work/data" HITOTSU_LESSON_ADDRESSES=127.0.0.1

(cd "$root" && npm pack --silent --pack-destination "$work" >/dev/null)

for source in "$work"/hitotsu-*.tgz "git+file://$root"; do
  cd "$(mktemp -d -p "$work")"
  echo '{ "type": "module" }' >package.json
  npm install --silent "$source"

  npx hitotsu solve node_modules/hitotsu/examples/zebra.logic --json | grep -q '"verdict":"unique"'
  npx hitotsu generate blocks --size 5 --count 40 --json | wc -l | grep -qx ' *40'
  npx hitotsu print node_modules/hitotsu/examples/picnic-ja.logic --out sheet.pdf
  grep -aq '+BIZUDPMincho' sheet.pdf
  grep -q 'SIL OPEN FONT LICENSE' node_modules/hitotsu/out/renderer/typesetting/LICENSES.txt

  node_modules/.bin/hitotsu studio --no-open --port 47118 >studio.log &
  for _ in $(seq 100); do grep -q 'is at' studio.log || sleep 0.1; done
  page=$(node --eval 'fetch("http://127.0.0.1:47118/").then((r) => r.text()).then(console.log)' || true)
  lesson=$(node "$root/tests/package/lesson.js" 47118 || true)
  kill $!
  grep -q '<title>Hitotsu' <<<"$page"
  grep -qx 'The lesson is served.' <<<"$lesson"

  cp "$root/tests/package/user.ts" .
  "$root/node_modules/.bin/tsc" --strict --module nodenext --target es2023 user.ts
  node user.js | grep -qx 'unique 3 hard'
  echo "Installed and used: $source"
done
