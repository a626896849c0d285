// The addresses at which pupils' devices may reach this computer.
import { networkInterfaces, type NetworkInterfaceInfo } from 'node:os';
import type { NetworkAddress } from '#shared/lesson/control';

export interface ListenAddress extends NetworkAddress {
  /** The IP address to bind. It differs from `address` only if that is a host name. */
  readonly bindAddress: string;
  /** A new listener takes the first free port from here. */
  readonly firstPort: number;
}

/** Short to type, and below the range from which systems take the ports of outgoing connections. */
const DEFAULT_PORT = 4711;

/** The interfaces of VPNs, containers and virtual machines, which no classroom is on. */
const VIRTUAL_INTERFACE =
  /^(docker|br-|veth|virbr|vmnet|vboxnet|u?tun|tap|wg|ppp|zt)|tailscale|zerotier|vmware|virtualbox|vpn/i;
const PRIVATE_ADDRESS = /^(10\.|192\.168\.|172\.(1[6-9]|2\d|3[01])\.)/;
const LINK_LOCAL_ADDRESS = /^169\.254\./;
const WIRELESS_INTERFACE = /^(wl|wi-?fi|en0$)/i;

/** Lower is likelier to be the classroom's network. */
function rankAddress({ address, interfaceName }: NetworkAddress): number {
  if (VIRTUAL_INTERFACE.test(interfaceName)) return 4;
  if (LINK_LOCAL_ADDRESS.test(address)) return 3;
  if (!PRIVATE_ADDRESS.test(address)) return 2;
  return WIRELESS_INTERFACE.test(interfaceName) ? 0 : 1;
}

/** Returns the IPv4 addresses of `interfaces` other than loopback, the likeliest first. */
export function rankInterfaces(interfaces: NodeJS.Dict<NetworkInterfaceInfo[]>): ListenAddress[] {
  return Object.entries(interfaces)
    .flatMap(([interfaceName, infos = []]) =>
      infos
        .filter(({ family, internal }) => family === 'IPv4' && !internal)
        .map(({ address }) => ({
          address,
          bindAddress: address,
          interfaceName,
          firstPort: DEFAULT_PORT,
        })),
    )
    .sort((a, b) => rankAddress(a) - rankAddress(b));
}

/** Parses a comma-separated list, each of whose elements is `[hostName=]ip[:firstPort]`. */
export const parseAddressList = (list: string): ListenAddress[] =>
  (list.match(/[^,\s]+/g) ?? []).map((element) => {
    const [names, port] = element.split(':');
    const [address, bindAddress] = names.split('=');
    const ip = bindAddress || address;
    return { address, bindAddress: ip, interfaceName: ip, firstPort: Number(port) || DEFAULT_PORT };
  });

/** Returns this computer's addresses, or those in `HITOTSU_LESSON_ADDRESSES` if it is set. */
export function listAddresses(): ListenAddress[] {
  const list = process.env.HITOTSU_LESSON_ADDRESSES;
  return list === undefined ? rankInterfaces(networkInterfaces()) : parseAddressList(list);
}
