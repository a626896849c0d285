import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';

/**
 * Whether `request` is for `path`, from a page that the server at `host` has served. `Origin` rules
 * out other sites, and `Host` one whose name has been pointed at this computer.
 */
export const isOwnUpgrade = (
  { url, headers }: IncomingMessage,
  host: string,
  path: string,
): boolean => url === path && headers.host === host && headers.origin === `http://${host}`;

export function refuseUpgrade(socket: Duplex): void {
  socket.on('error', () => socket.destroy());
  socket.end('HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n', () => socket.destroy());
}
