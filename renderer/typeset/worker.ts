import { getSitePath, type ReadAsset } from '#shared/typeset/assets';
import { serveTypesetter } from '#shared/typeset/typesetter';

// This script is in a subdirectory of the site.
const SITE_URL = new URL('..', location.href);

const fetchAsset: ReadAsset = async (path) => {
  const response = await fetch(new URL(getSitePath(path), SITE_URL));
  if (!response.ok) throw new Error(`${getSitePath(path)}: HTTP status ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
};

serveTypesetter(
  {
    post: (message) => postMessage(message),
    on: (listener) => addEventListener('message', (event) => listener(event.data)),
  },
  fetchAsset,
);
