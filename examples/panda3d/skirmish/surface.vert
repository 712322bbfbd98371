#version 120

uniform mat4 p3d_ModelViewProjectionMatrix;
uniform mat4 p3d_ModelViewMatrix;
uniform mat4 p3d_ModelMatrix;
uniform struct { sampler2DShadow shadowMap; mat4 shadowViewMatrix; } p3d_LightSource[1];

attribute vec4 p3d_Vertex;
attribute vec3 p3d_Normal;

varying vec3 position;
varying vec3 normal;
varying vec4 from_sun;
varying float distance_m;

void main() {
    vec4 in_view = p3d_ModelViewMatrix * p3d_Vertex;
    gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
    position = (p3d_ModelMatrix * p3d_Vertex).xyz;
    normal = mat3(p3d_ModelMatrix) * p3d_Normal;
    from_sun = p3d_LightSource[0].shadowViewMatrix * in_view;
    distance_m = length(in_view.xyz);
}
