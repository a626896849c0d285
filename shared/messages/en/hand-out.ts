export const handOut = {
  name: 'Hand out',
  title: (name: string) => `Hand out “${name}”`,
  hints: 'Pupils may take hints',
  hintsOff: 'Switch this off for a test: mistakes are then not marked either.',
  file: 'As one file',
  fileHow:
    'It plays in a browser with no network. An iPad cannot open it: start a lesson instead, or give a link.',
  save: 'Save the page',
  link: 'As a link',
  linkHow: 'Put the folder out/renderer on any web server, and give its address.',
  address: 'The site’s address',
  badAddress: 'That is not a web address.',
  copyLink: 'Copy the link',
  qr: 'QR code of the link',
  enlarge: 'Enlarge it for the class',
  tooLongForQr: 'These puzzles are too many for a QR code. The link still works.',
  nothing: 'There is no sound puzzle to hand out.',
};
