import type { DesktopBridge } from '#shared/desktop';
import { createBrowserHost } from './browser';
import { createDesktopHost } from './desktop';

const { hitotsuDesktop } = window as { hitotsuDesktop?: DesktopBridge };

export const host = hitotsuDesktop ? createDesktopHost(hitotsuDesktop) : createBrowserHost();
