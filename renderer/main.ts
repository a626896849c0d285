import { mount } from 'svelte';
import App from './studio/App.svelte';
import { registerScreenFonts } from './typeset/screen-fonts';
import { installCompositionFilter } from './ui/composition';
import './ui/tokens.css';
import './ui/base.css';

registerScreenFonts();
installCompositionFilter();
mount(App, { target: document.body });
