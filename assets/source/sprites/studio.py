"""The Blender scene in which every model is rendered."""
from math import cos, radians, sin
from pathlib import Path
from typing import Any

import bpy
import numpy as np
from mathutils import Vector

from .mesh import Model
from .view import PIXELS_PER_UNIT, SCREEN_UP, TILT, TO_SUN, Floats, Layer, Window, project

SAMPLES = 16
# Room for the outline.
MARGIN = 4
CAMERA_DISTANCE = 25
TO_FILL = (-.55, -1, .55)


def _add(name: str, data: Any) -> Any:
    thing = bpy.data.objects.new(name, data)
    bpy.context.scene.collection.objects.link(thing)
    return thing


def _set_up_renderer(scene: Any) -> None:
    scene.render.engine = 'CYCLES'
    scene.render.film_transparent = True
    scene.cycles.samples = SAMPLES
    scene.cycles.use_denoising = False  # Debian's build has no denoiser.
    scene.cycles.filter_width = 1.2
    scene.cycles.max_bounces = scene.cycles.diffuse_bounces = 2
    scene.cycles.adaptive_threshold = .03
    scene.cycles.adaptive_min_samples = 8


def _set_up_light(scene: Any) -> None:
    scene.world = bpy.data.worlds.new('sky')
    scene.world.use_nodes = True
    scene.world.cycles.sampling_method = 'NONE'
    sky = scene.world.node_tree.nodes['Background']
    sky.inputs['Color'].default_value = (.62, .76, 1, 1)
    sky.inputs['Strength'].default_value = .5
    for name, towards, colour, power in (('sun', TO_SUN, (1, .88, .68), 3.5),
                                         ('fill', TO_FILL, (1, .9, .78), .95)):
        light = bpy.data.lights.new(name, 'SUN')
        light.color, light.energy, light.angle = colour, power, radians(6)
        light.cycles.cast_shadow = light.cycles.use_multiple_importance_sampling = name == 'sun'
        _add(name, light).rotation_euler = Vector(towards).to_track_quat('Z', 'Y').to_euler()


def _set_up_ground() -> None:
    """An unseen meadow, which hides what is buried and tints the light from below."""
    bpy.ops.mesh.primitive_plane_add(size=60)
    bpy.context.object.is_holdout = True
    grass = bpy.data.materials.new('grass')
    grass.diffuse_color, grass.specular_intensity = (.25, .27, .12, 1), 0
    bpy.context.object.data.materials.append(grass)


def _make_paint() -> Any:
    """The one material: it reads colour, dye and glow from the mesh."""
    paint = bpy.data.materials.new('paint')
    paint.use_nodes = True
    nodes, link = paint.node_tree.nodes, paint.node_tree.links.new
    surface = nodes['Principled BSDF']
    surface.inputs['Specular'].default_value = 0
    colour, finish = nodes.new('ShaderNodeAttribute'), nodes.new('ShaderNodeAttribute')
    colour.attribute_name, finish.attribute_name = 'colour', 'finish'
    split, mask = nodes.new('ShaderNodeSeparateXYZ'), nodes.new('ShaderNodeOutputAOV')
    mask.name = 'mask'
    link(colour.outputs['Color'], surface.inputs['Base Color'])
    link(colour.outputs['Color'], surface.inputs['Emission'])
    link(finish.outputs['Vector'], split.inputs[0])
    link(split.outputs['X'], mask.inputs['Value'])
    link(split.outputs['Y'], surface.inputs['Emission Strength'])
    paint.cycles.sample_as_light = False
    return paint


def _set_up_output(scene: Any, folder: Path) -> None:
    mask = scene.view_layers[0].aovs.add()
    mask.name, mask.type = 'mask', 'VALUE'
    scene.use_nodes = True
    output = scene.node_tree.nodes.new('CompositorNodeOutputFile')
    output.base_path, output.format.file_format = str(folder), 'OPEN_EXR'
    output.file_slots.clear()
    for name in ('Image', 'mask'):
        output.file_slots.new(name)
        scene.node_tree.links.new(scene.node_tree.nodes['Render Layers'].outputs[name],
                                  output.inputs[name])


def _to_srgb(light: Floats) -> Floats:
    return np.where(light < .0031308, light * 12.92, 1.055 * light ** (1 / 2.4) - .055)


class Studio:
    """Renders models one at a time, passing the pictures through a scratch folder."""

    def __init__(self, scratch: Path) -> None:
        bpy.ops.wm.read_factory_settings(use_empty=True)
        self._scratch = scratch
        self._scene = bpy.context.scene
        _set_up_renderer(self._scene)
        _set_up_light(self._scene)
        _set_up_ground()
        _set_up_output(self._scene, scratch)
        self._paint = _make_paint()
        self._camera = self._scene.camera = _add('camera', bpy.data.cameras.new('camera'))
        self._camera.data.type, self._camera.rotation_euler = 'ORTHO', (TILT, 0, 0)

    def render(self, model: Model) -> Layer:
        """Five channels: sRGB, straight alpha and the tribe mask."""
        window = Window.enclosing(project(np.array(model.vertices, np.float32)), MARGIN)
        mesh = bpy.data.meshes.new('model')
        mesh.from_pydata(model.vertices, [], model.faces)
        for name, values in (('colour', model.colours), ('finish', model.finishes)):
            mesh.attributes.new(name, 'FLOAT_COLOR', 'POINT').data.foreach_set('color', values)
        mesh.materials.append(self._paint)
        _add('model', mesh)
        self._aim(window)
        bpy.ops.render.render()
        bpy.data.meshes.remove(mesh)

        body = self._read('Image')
        alpha = body[..., 3].clip(0, 1)
        cover = np.maximum(alpha, 1e-4)
        colour = _to_srgb((body[..., :3] / cover[..., None]).clip(0, 1))
        mask = (self._read('mask')[..., 0] / cover).clip(0, 1)
        return Layer(window, np.dstack([colour, alpha, mask]))

    def _aim(self, window: Window) -> None:
        render = self._scene.render
        render.resolution_x, render.resolution_y = window.width, window.height
        centre = (Vector((window.left + window.width / 2, 0, 0))
                  - Vector(SCREEN_UP) * (window.top + window.height / 2))
        self._camera.data.ortho_scale = max(window.width, window.height) / PIXELS_PER_UNIT
        self._camera.location = (centre / PIXELS_PER_UNIT
                                 + Vector((0, -sin(TILT), cos(TILT))) * CAMERA_DISTANCE)

    def _read(self, name: str) -> Floats:
        image = bpy.data.images.load(str(self._scratch / f'{name}0001.exr'))
        width, height = image.size
        pixels = np.empty(width * height * 4, np.float32)
        image.pixels.foreach_get(pixels)
        bpy.data.images.remove(image)
        return pixels.reshape(height, width, 4)[::-1]
