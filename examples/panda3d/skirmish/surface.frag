#version 120

// Tiles of any size, a sun that casts shadows, light from the sky, and haze.

uniform struct { sampler2DShadow shadowMap; mat4 shadowViewMatrix; } p3d_LightSource[1];
uniform vec4 p3d_ColorScale;
uniform vec3 to_sun;
uniform vec3 haze;
// In metres; zero for a plain surface.
uniform vec2 tile;

varying vec3 position;
varying vec3 normal;
varying vec4 from_sun;
varying float distance_m;

float tiling(vec3 n) {
    if (tile.x == 0.0) return 1.0;
    vec2 at = (abs(n.z) > 0.5 ? position.xy : vec2(position.x + position.y, position.z)) / tile;
    at += vec2(0.5 * mod(floor(at.y + 0.37), 2.0), 0.37);
    vec2 to_joint = (0.5 - abs(fract(at) - 0.5)) * tile;
    float joint = smoothstep(0.0, 0.012 + 0.002 * distance_m, min(to_joint.x, to_joint.y));
    float shade = fract(sin(dot(floor(at), vec2(17.3, 41.9))) * 977.0);
    return mix(0.7, 0.92 + 0.14 * shade, joint);
}

float sunshine() {
    float sum = 0.0;
    for (int i = 0; i < 4; i++) {
        vec2 offset = (vec2(i / 2, mod(float(i), 2.0)) - 0.5) / 2048.0;
        sum += shadow2DProj(p3d_LightSource[0].shadowMap, from_sun + vec4(offset, -0.002, 0.0)).r;
    }
    return sum / 4.0;
}

void main() {
    vec3 n = normalize(normal);
    vec3 sky = mix(vec3(0.36, 0.34, 0.33), vec3(0.5, 0.56, 0.68), 0.5 + 0.5 * n.z);
    float near_ground = abs(n.z) > 0.5 ? 1.0 : mix(0.75, 1.0, smoothstep(0.0, 0.7, position.z));
    vec3 sun = vec3(0.8, 0.7, 0.54) * max(dot(n, to_sun), 0.0) * sunshine();
    vec3 lit = p3d_ColorScale.rgb * tiling(n) * (sky * 1.15 * near_ground + sun);
    gl_FragColor = vec4(mix(haze, lit, exp(-0.007 * distance_m)), 1.0);
}
