import { register } from 'node:module';

register('./module-hooks.js', import.meta.url);
