export const PAGES: string = `none=0`;
