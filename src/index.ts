export { playGame as play, RealEstateGame } from './core.js';
