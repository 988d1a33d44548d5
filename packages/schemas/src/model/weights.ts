export const FIELDS: string = `none=0`;
