import type { BuiltInCategory } from '@domain/groups/built-in-categories';

export interface CategoryArt {
  hue: number;
  /** The first is the category's icon; any of the first three may lead a cover. */
  emoji: readonly [string, string, string, ...string[]];
}

export const BUILT_IN_ART: Record<BuiltInCategory, CategoryArt> = {
  Programming: { hue: 262, emoji: ['💻', '🤖', '🚀', '💡', '☕'] },
  'Drawing & Painting': { hue: 350, emoji: ['🎨', '🖼️', '🌈', '🖌️', '🖍️'] },
  Photography: { hue: 78, emoji: ['📷', '📸', '🎞️', '🌻', '🦋'] },
  'Video Gaming': { hue: 300, emoji: ['🎮', '👾', '🕹️', '🏆', '⚡'] },
  'Board Games': { hue: 165, emoji: ['🎲', '🧩', '♟️', '🃏', '👑'] },
  Fishing: { hue: 222, emoji: ['🎣', '🐠', '🛶', '🐟', '🐚'] },
  Running: { hue: 138, emoji: ['👟', '🎽', '🏅', '⏱️', '🌳'] },
  Cooking: { hue: 45, emoji: ['🍳', '🥘', '🍜', '🥑', '🌶️'] },
  Reading: { hue: 195, emoji: ['📚', '📖', '🫖', '👓', '🔖'] },
  Writing: { hue: 322, emoji: ['📝', '🖋️', '📜', '💭', '✨'] },
  'Movies & TV': { hue: 18, emoji: ['🍿', '🎬', '📺', '🎟️', '⭐'] },
};
