/** The desktop app's menu bar. */
export const menus = {
  file: 'File',
  edit: 'Edit',
  view: 'View',
  open: 'Open…',
  export: 'Export…',
  showBackups: 'Show the backups folder',
  roles: {
    close: 'Close',
    quit: 'Quit',
    cut: 'Cut',
    copy: 'Copy',
    paste: 'Paste',
    selectAll: 'Select all',
    resetZoom: 'Actual size',
    zoomIn: 'Zoom in',
    zoomOut: 'Zoom out',
    togglefullscreen: 'Full screen',
    windowMenu: 'Window',
  },
};
