import { sender } from "../../shell/index.js";

export const { send, sends } = sender("labyrinth");
