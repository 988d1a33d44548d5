import { defineConfig } from 'vite';

export default defineConfig({
  build: {
    // The server's policy allows no inline style, and the reader's stylesheet must have an address.
    assetsInlineLimit: 0,
    // The first versions with `light-dark()`, which the themes are made of.
    cssTarget: ['chrome123', 'firefox120', 'safari17.5'],
  },
});
