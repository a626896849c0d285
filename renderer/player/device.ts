import { nanoid } from 'nanoid';
import { IdSchema } from '#shared/play/attempt';
import { readLocal, writeLocal } from '../storage/local';

const DEVICE_ID_KEY = 'device-id';

/** Returns a random id that is created on first use, and outlives the deletion of any player. */
export function getDeviceId(): string {
  const deviceId = readLocal(DEVICE_ID_KEY, IdSchema) ?? nanoid(12);
  writeLocal(DEVICE_ID_KEY, deviceId);
  return deviceId;
}
