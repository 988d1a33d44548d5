packages:
  - packages/*
  - apps/*

allowBuilds:
  better-sqlite3: true
  esbuild: true
  msgpackr-extract: false
  pnpm: true
