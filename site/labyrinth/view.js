/** What the app sends for a game of Matrix Labyrinth. */

/**
 * @typedef {(number | string)[][]} Rows
 * @typedef {{factors: [string, Rows][], product: Rows}} Product
 * @typedef {{key: number, turn: number, seat: number, text: string, equation: Product | null}} LogEntry
 * @typedef {{id: string, rank: number, name: string, score: number, level: number, date: string,
 *   tags: string[]}} ScoreRow
 * @typedef {{own: ScoreRow, expert: boolean, rows: ScoreRow[]}} Standing
 *
 * @typedef {object} Result
 * @property {"won" | "late" | "ended"} mood
 * @property {string} heading
 * @property {string} text
 * @property {string} onward
 * @property {[string, number][] | null} [points]
 * @property {boolean} [hasSolution]
 * @property {Standing | null} [standing]
 * @property {{text: string, query: string}} [share]
 * @property {{rank: number, seat: number, name: string, items: string, points: number}[]} [standings]
 *
 * @typedef {object} Steps
 * @property {string} heading
 * @property {string} caption
 * @property {number} index
 * @property {number} last
 * @property {number} turn
 * @property {number} multiplications
 * @property {Product | null} equation
 * @property {import("./board/Board.jsx").Scene} scene
 *
 * @typedef {object} View
 * @property {"timed" | "practice" | "party" | "daily" | "tutorial"} mode
 * @property {"playing" | "solved" | "late" | "over"} stage
 * @property {boolean} embedded
 * @property {boolean} expert
 * @property {boolean} paused
 * @property {boolean} begun
 * @property {boolean} live Whether the player can act on the board.
 * @property {string} label
 * @property {string} status
 * @property {string} detail
 * @property {string | null} allowance
 * @property {number | null} levelEnds
 * @property {number | null} periodEnds
 * @property {"multiply" | "move"} phase
 * @property {number} turn
 * @property {number} multiplicationsLeft
 * @property {number} multiplicationsATurn
 * @property {number} pushesLeft
 * @property {number} collected
 * @property {number} items
 * @property {number[][][]} matrices
 * @property {number[][] | null} spare
 * @property {{tool: string, matrix: number | null, side: string, direction: string | null,
 *   cursor: number[], armed: boolean}} controls
 * @property {boolean} canUndo
 * @property {import("./board/Board.jsx").Scene | null} scene None while the board is hidden.
 * @property {Product | null} equation
 * @property {string} reading
 * @property {LogEntry[]} log
 * @property {boolean} wholeLog
 * @property {Result | null} result
 * @property {number | null} [score]
 * @property {number | null} [par]
 * @property {number} [multiplications]
 * @property {{cost: number, more: boolean} | null} [hint]
 * @property {boolean} [canRetry]
 * @property {{query: string, name: string} | null} [keep]
 * @property {boolean} [offersTutorial]
 * @property {Steps | null} [solution]
 * @property {number} [player]
 * @property {{name: string, kind: string, points: number}[]} [seats]
 * @property {string[]} [names]
 * @property {Record<string, string>} [settings]
 */

export const MATRIX_NAMES = ["A", "B", "C", "D"];
