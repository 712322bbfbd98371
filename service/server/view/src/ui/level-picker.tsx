import { v1 } from "@defilade/sdk";
import type { LevelFile } from "../play/opening.js";

const CONVENTIONS = [
  [v1.Coordinates.GODOT, "Y up, metres (glTF, Godot)"],
  [v1.Coordinates.UNITY, "Y up, left-handed (Unity)"],
  [v1.Coordinates.Z_UP, "Z up, metres (Blender)"],
  [v1.Coordinates.UNREAL, "Z up, centimetres (Unreal)"],
] as const;

type Placing = Omit<LevelFile, "file">;

interface Props {
  file: File | undefined;
  setFile: (file: File | undefined) => void;
  placing: Placing;
  setPlacing: (placing: Placing) => void;
  restart: () => void;
}

export function LevelPicker({ file, setFile, placing, setPlacing, restart }: Props) {
  return (
    <div class="level-picker">
      <label class="drop">
        {file ? <bdi>{file.name}</bdi> : "Drop an OBJ or GLB here to play in it, or choose a file"}
        <input
          type="file"
          accept=".obj,.glb,.gltf,.gz"
          onChange={({ currentTarget }) => setFile(currentTarget.files?.[0] ?? file)}
        />
      </label>
      {file && (
        <>
          <select
            aria-label="The file's axes"
            value={placing.coordinates}
            onChange={({ currentTarget }) =>
              setPlacing({ ...placing, coordinates: Number(currentTarget.value) })
            }
          >
            {CONVENTIONS.map(([value, name]) => (
              <option key={value} value={value}>
                {name}
              </option>
            ))}
          </select>
          <label>
            Scale{" "}
            <input
              type="number"
              step="any"
              defaultValue={placing.scale}
              onChange={({ currentTarget: { valueAsNumber: scale } }) =>
                scale > 0 && setPlacing({ ...placing, scale })
              }
            />
          </label>
          <button type="button" onClick={() => setFile(undefined)}>
            Back to the arena
          </button>
        </>
      )}
      <button type="button" onClick={restart}>
        Restart
      </button>
    </div>
  );
}
