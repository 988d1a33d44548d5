export { likenessTo, type Profile, profileOf } from './profile.js';
