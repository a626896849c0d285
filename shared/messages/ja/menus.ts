import type { Catalog } from '../en/index';

export const menus: Catalog['menus'] = {
  file: 'ファイル',
  edit: '編集',
  view: '表示',
  open: '開く…',
  export: '書き出す…',
  showBackups: 'バックアップのフォルダーを開く',
  roles: {
    close: '閉じる',
    quit: '終了',
    cut: '切り取り',
    copy: 'コピー',
    paste: '貼り付け',
    selectAll: 'すべて選択',
    resetZoom: '実際の大きさ',
    zoomIn: '拡大',
    zoomOut: '縮小',
    togglefullscreen: '全画面表示',
    windowMenu: 'ウインドウ',
  },
};
