import { header, type ResponseHead } from './fetcher.js';

/** Endings that also close the names of pages (`/wiki/Node.js`, `/whois/example.com`) are left to Content-Type. */
const FILE_EXTENSIONS = new Set(
  [
    'avif bmp gif heic ico jpeg jpg png psd svg tif tiff webp',
    'aac avi flac flv m4a m4v mkv mov mp3 mp4 mpeg mpg ogg ogv wav webm wmv',
    '7z apk bz2 deb dmg exe gz iso jar msi rar rpm tar tgz whl xz zip zst',
    'csv doc docx epub odp ods odt pdf ppt pptx rtf xls xlsx',
    'css eot otf ttf wasm woff woff2',
  ].flatMap((line) => line.split(' ')),
);

/** The extension of a URL that is plainly not a page. */
export function fileExtension(url: URL): string | undefined {
  const extension = /\.(\w+)$/.exec(url.pathname)?.[1].toLowerCase();
  return extension && FILE_EXTENSIONS.has(extension) ? extension : undefined;
}

/** Content-Type without its parameters; empty when the server names none. */
export function mediaType(head: ResponseHead): string {
  return (header(head, 'content-type') ?? '').split(/[;,]/, 1)[0].trim().toLowerCase();
}

/** With no type given, only the bytes can tell. */
export function mayBeHtml(type: string): boolean {
  return type === '' || type === 'text/html' || type === 'application/xhtml+xml';
}

/** XML counts as a page where the user named it. Among links it is feeds and sitemaps, which repeat the pages. */
export function mayBeMarkup(type: string): boolean {
  return mayBeHtml(type) || /^(text|application)\/(.+\+)?xml$/.test(type);
}
