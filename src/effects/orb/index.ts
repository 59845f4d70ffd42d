import { defineEffect } from '../guide';
import { stockCore } from './core';
import { guide } from './guide';
import { spec } from './spec';

export const orb = defineEffect({ spec, guide, stockCore, loadVocabulary: () => import('./vocabulary') });
