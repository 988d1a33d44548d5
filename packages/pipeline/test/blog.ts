// A blog in two themes that share no class. The second lacks the link to the next post, and keeps its pictures elsewhere.
const TOPICS = ['otter', 'heron', 'badger', 'marten', 'plover', 'beaver', 'osprey', 'curlew', 'weasel', 'bittern'];
const KINDS = ['Garden', 'Kitchen', 'Travel', 'Workshop'];
const NAMES = ['Ada Marsh', 'Bo Finch', 'Cy Reed', 'Di Holt', 'Eli Stone'];
const MONTHS = ['March', 'April', 'May'];

export const posts = TOPICS.map((topic, n) => ({
  topic,
  title: `How the ${topic} came back`,
  date: `${MONTHS[n % 3]} ${n + 11}, 2024`,
  day: `2024-0${3 + (n % 3)}-${n + 11}`,
  kind: KINDS[n % 4],
  second: n % 2 ? null : KINDS[(n + 1 + (n % 3)) % 4],
  tags: [`${topic}s`, `river ${n % 3}`, 'wildlife'].slice(0, 2 + (n % 2)),
  paragraphs: [1, 2, 3].map(
    (nth) =>
      `In year ${nth + n} the ${topic} was seen near mill ${n * nth}, and ${NAMES[(n + nth) % 5]} began to count how many came.`,
  ),
  next: `How the ${TOPICS[(n + 1) % TOPICS.length]} came back`,
  comments: Array.from({ length: n % 4 ? 2 + (n % 3) : 0 }, (_, c) => ({
    who: NAMES[(n + 2 * c) % 5],
    says: `I saw ${c + 2} of your ${topic}s by the weir.`,
    posted: `June ${n + c + 1}, 2024`,
  })),
}));

type Post = (typeof posts)[number];

const links = (texts: readonly (string | null)[], prefix = '') =>
  texts.flatMap((text) => (text ? `<a href="/t/${text}">${prefix}${text}</a>` : [])).join(' ');

export const oldTheme = (post: Post): string => `<title>${post.title} - Gazette</title>
<div id="menu"><a href="/">Front</a></div><div class="story"><h2 class="story-title">${post.title}</h2>
<div class="story-date">${post.date}</div><div class="story-kinds">${links([post.kind, post.second])}</div>
<img class="story-photo" src="/files/${post.topic}/${post.topic}-0.jpg">
<div class="story-text">${post.paragraphs.map((text) => `<p>${text}</p>`).join('')}</div>
<div class="story-tags">${links(post.tags)}</div><div class="story-next"><a href="/next">${post.next}</a></div>
<div class="talk">${post.comments
  .map(
    ({ who, says, posted }) =>
      `<div class="remark"><b class="who">${who}</b><i class="when">${posted}</i><q class="said">${says}</q></div>`,
  )
  .join('')}</div></div>`;

/** Each comment is a reply to the one before, and stands inside it. */
const thread = ([first, ...rest]: Post['comments']): string =>
  first
    ? `<ol><li><article class="Reply"><header><cite>${first.who}</cite><span>/5</span></header><p>${first.says}</p></article>${thread(rest)}</li></ol>`
    : '';

export const newTheme = (post: Post): string => `<title>${post.title} | Gazette</title>
<nav><ul><li><a href="/">Home</a><li><a href="/about">About</a></ul></nav>
<main class="Page"><section class="Post"><figure class="Cover"><img src="/media/${post.topic}-0.jpg"></figure>
<h1 class="Post_title">${post.title}</h1><time class="Post_date">${post.day}</time>
<span class="Post_kinds">${links([post.kind, post.second])}</span>
${post.paragraphs.map((text) => `<p>${text}</p>`).join('')}<footer class="Post_tags">${links(post.tags, '#')}</footer></section>
<section class="Replies">${thread(post.comments)}</section></main>
<aside><img class="photo" src="/media/${TOPICS[(TOPICS.indexOf(post.topic) + 3) % TOPICS.length]}-0.jpg">${links(KINDS)}</aside>`;

export const urlOf = ({ topic }: Post): string => `https://blog.example/${topic}`;

export const dataOf = ({ topic, title, date, kind, second, paragraphs, tags, next, comments }: Post) => ({
  ...{ title, date, kind, second, photo: `https://blog.example/files/${topic}/${topic}-0.jpg` },
  ...{ text: paragraphs.join(' '), tags, next, comments },
});
