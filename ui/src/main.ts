import './design/tokens.css';
import './design/base.css';
import './design/high-contrast.css';
import './design/forced-colours.css';
import './path/list-panel.css';

import { mount } from 'svelte';

import App from './shell/App.svelte';

mount(App, { target: document.body });
