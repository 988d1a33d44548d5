// The weights that were fitted without one fold's sites. A model that leans on another is fitted on what that gives with these.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { weightsSource } from '../../page/training/weights-file.js';
import { fieldModel, modelOf, presenceModel } from '../src/model/chances.js';

const MODELS = { fields: fieldModel, presence: presenceModel };

type Name = keyof typeof MODELS;

const fileOf = (folder: string, name: Name, fold: number) => join(folder, `${name}-${fold}.txt`);

export function saveFold(folder: string, name: Name, fold: number, weights: ReadonlyMap<string, number>): void {
  mkdirSync(folder, { recursive: true });
  writeFileSync(fileOf(folder, name, fold), weightsSource(weights));
}

/** From now on, this process reads pages with those weights. */
export function loadFold(folder: string, name: Name, fold: number): void {
  Object.assign(MODELS[name](), modelOf(readFileSync(fileOf(folder, name, fold), 'utf8')));
}
