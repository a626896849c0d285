import { mkdir } from 'node:fs/promises';
import { app, Menu, shell, type BrowserWindow, type MenuItemConstructorOptions } from 'electron';
import type { MenuCommand } from '#shared/desktop';
import { DEFINITIONS, KINDS } from '#shared/kinds/registry';
import { CATALOGS, type Catalog } from '#shared/messages/catalogs';
import { getLocaleLanguage } from '#shared/messages/player';
import { getBackupDirectory } from './backups';

type MenuItem = MenuItemConstructorOptions;

interface MenuActions {
  readonly runCommand: (command: MenuCommand) => void;
  readonly openFiles: () => void;
}

const SEPARATOR: MenuItem = { type: 'separator' };

/** An item has one accelerator, and that of `zoomIn` needs Shift on Windows and Linux. */
const HIDDEN_ZOOM_ITEMS: readonly MenuItem[] = [
  { role: 'zoomIn', accelerator: 'CmdOrCtrl+=', visible: false },
  { role: 'zoomIn', accelerator: 'CmdOrCtrl+numadd', visible: false },
  { role: 'zoomOut', accelerator: 'CmdOrCtrl+numsub', visible: false },
];

/**
 * Creates an item with a localized label for each of `roles`. The default labels are English.
 */
const createRoleItems = (
  { menus }: Catalog,
  roles: readonly (keyof Catalog['menus']['roles'])[],
): MenuItem[] => roles.map((role) => ({ role, label: menus.roles[role] }));

const createClipboardItems = (messages: Catalog): MenuItem[] =>
  createRoleItems(messages, ['cut', 'copy', 'paste', 'selectAll']);

async function showBackups(): Promise<void> {
  await mkdir(getBackupDirectory(), { recursive: true });
  await shell.openPath(getBackupDirectory());
}

function createMenuBar(messages: Catalog, { runCommand, openFiles }: MenuActions): MenuItem[] {
  const { studio, menus } = messages;
  const isMac = process.platform === 'darwin';
  const createCommandItem = (name: MenuCommand, label: string, accelerator?: string): MenuItem => ({
    label,
    accelerator,
    click: () => runCommand(name),
  });
  const fileItems = [
    {
      label: studio.new,
      submenu: [
        ...KINDS.map((kind, i) =>
          createCommandItem(kind, DEFINITIONS[kind].name[messages.language], `CmdOrCtrl+${i + 1}`),
        ),
        createCommandItem('pastePuzzle', `${messages.review.paste}…`),
        createCommandItem('newProject', studio.newProject, 'CmdOrCtrl+N'),
      ],
    },
    { label: menus.open, accelerator: 'CmdOrCtrl+O', click: openFiles },
    SEPARATOR,
    createCommandItem('export', menus.export, 'CmdOrCtrl+S'),
    createCommandItem('exportLibrary', `${studio.exportLibrary}…`, 'CmdOrCtrl+Shift+S'),
    SEPARATOR,
    createCommandItem('backups', `${studio.restoreBackup}…`),
    { label: menus.showBackups, click: () => void showBackups() },
    SEPARATOR,
    ...createRoleItems(messages, [isMac ? 'close' : 'quit']),
  ];
  // Not the built-in roles, which would undo only the typing in the focused field.
  const editItems = [
    createCommandItem('undo', studio.undo, 'CmdOrCtrl+Z'),
    createCommandItem('redo', studio.redo, 'CmdOrCtrl+Shift+Z'),
    SEPARATOR,
    ...createClipboardItems(messages),
  ];
  // Without Reload, which would discard work that could not be saved.
  const viewItems = [
    ...createRoleItems(messages, ['resetZoom', 'zoomIn', 'zoomOut', 'togglefullscreen']),
    ...HIDDEN_ZOOM_ITEMS,
  ];
  return [
    ...(isMac ? [{ role: 'appMenu' } as const] : []),
    { label: menus.file, submenu: fileItems },
    { label: menus.edit, submenu: editItems },
    { label: menus.view, submenu: viewItems },
    ...(isMac ? createRoleItems(messages, ['windowMenu']) : []),
    {
      role: 'help',
      label: messages.help.name,
      submenu: [createCommandItem('help', messages.help.name, 'F1')],
    },
  ];
}

/** Installs the menu bar and the context menu. Returns a function that sets their language. */
export function installMenus(
  window: BrowserWindow,
  actions: MenuActions,
): (locale: unknown) => void {
  let messages: Catalog;
  function setLanguage(locale: unknown): void {
    messages = CATALOGS[getLocaleLanguage(String(locale))];
    Menu.setApplicationMenu(Menu.buildFromTemplate(createMenuBar(messages, actions)));
  }
  setLanguage(app.getLocale());
  window.webContents.on('context-menu', (_event, { isEditable }) => {
    if (isEditable) Menu.buildFromTemplate(createClipboardItems(messages)).popup({ window });
  });
  return setLanguage;
}
