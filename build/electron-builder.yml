appId: app.hitotsu.studio
productName: Hitotsu
artifactName: ${name}-${version}-${os}-${arch}.${ext}
directories:
  output: dist
  buildResources: build
# Libraries are bundled into `out`. Worker threads are unproven inside an asar.
asar: false
npmRebuild: false
files:
  - out/{main,preload,renderer}/**
  - LICENSE
  - '!node_modules/**'
publish: null

fileAssociations:
  - { ext: hitotsu, description: Hitotsu project, mimeType: application/x-hitotsu }
  - { ext: logic, description: Deduction puzzle, mimeType: text/x-hitotsu-logic }
  - { ext: blocks, description: Block puzzle, mimeType: text/x-hitotsu-blocks }
  - { ext: keen, description: Keen IDs, mimeType: text/x-hitotsu-keen }
# `.numbers` is left to Apple's spreadsheet, which has it first.

win:
  target: nsis
nsis:
  # File associations need this.
  perMachine: true
  oneClick: false

mac:
  target: { target: dmg, arch: [arm64, x64] }
  category: public.app-category.education
  # An ad-hoc signature. With none, Apple Silicon reports the app as damaged.
  identity: '-'
  # Its library validation would reject Electron's frameworks under that signature.
  hardenedRuntime: false

linux:
  # Ubuntu 24.04 will not start an AppImage's sandbox.
  target: deb
  category: Education
  maintainer: Hitotsu
  # Paths, where the default would allow URLs.
  executableArgs: ['%F']
